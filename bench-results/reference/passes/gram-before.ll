define dso_local spir_kernel void @gram(ptr nocapture noundef readonly align 64 %a, ptr nocapture noundef readonly align 4 %blocks, ptr nocapture noundef writeonly align 64 %c, i32 noundef %height, i32 noundef %width) local_unnamed_addr #3 !kernel_arg_addr_space !6 !kernel_arg_access_qual !7 !kernel_arg_type !19 !kernel_arg_base_type !20 !kernel_arg_type_qual !9 !kernel_arg_name !21 {
entry:
  %call = tail call i64 @_Z12get_group_idj(i32 noundef 0) #8
  %mul = shl i64 %call, 1
  %arrayidx = getelementptr inbounds i32, ptr %blocks, i64 %mul
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !15
  %add = or i64 %mul, 1
  %arrayidx3 = getelementptr inbounds i32, ptr %blocks, i64 %add
  %1 = load i32, ptr %arrayidx3, align 4, !tbaa !15
  %call4 = tail call i64 @_Z12get_local_idj(i32 noundef 0) #8
  %call5 = tail call i64 @_Z12get_local_idj(i32 noundef 1) #8
  %conv6 = trunc i64 %call5 to i32
  %div129 = lshr i32 %width, 4
  %cmp137.not = icmp eq i32 %height, 0
  br i1 %cmp137.not, label %entry.for.cond.cleanup_crit_edge, label %for.cond8.preheader.lr.ph

entry.for.cond.cleanup_crit_edge:                 ; preds = %entry
  %.pre = shl i32 %1, 2
  br label %for.cond.cleanup

for.cond8.preheader.lr.ph:                        ; preds = %entry
  %cmp9130 = icmp ult i32 %conv6, 32
  %idx.ext15 = and i64 %call4, 4294967295
  %mul17 = shl i32 %0, 2
  %idxprom = zext i32 %mul17 to i64
  %mul23 = shl i32 %1, 2
  %idxprom24 = zext i32 %mul23 to i64
  %mul40 = shl i64 %call5, 2
  %idx.ext41 = and i64 %mul40, 4294967292
  %2 = and i64 %call5, 4294967295
  %add.ptr157 = getelementptr inbounds <16 x float>, ptr %a, i64 %idx.ext15
  %add.ptr39156 = getelementptr inbounds float, ptr @gram.left, i64 %idx.ext41
  br label %for.cond8.preheader

for.cond8.preheader:                              ; preds = %for.cond.cleanup35, %for.cond8.preheader.lr.ph
  %total0.0142 = phi <16 x float> [ zeroinitializer, %for.cond8.preheader.lr.ph ], [ %add63, %for.cond.cleanup35 ]
  %total1.0141 = phi <16 x float> [ zeroinitializer, %for.cond8.preheader.lr.ph ], [ %add64, %for.cond.cleanup35 ]
  %top.0140 = phi i32 [ 0, %for.cond8.preheader.lr.ph ], [ %add68, %for.cond.cleanup35 ]
  %total3.0139 = phi <16 x float> [ zeroinitializer, %for.cond8.preheader.lr.ph ], [ %add66, %for.cond.cleanup35 ]
  %total2.0138 = phi <16 x float> [ zeroinitializer, %for.cond8.preheader.lr.ph ], [ %add65, %for.cond.cleanup35 ]
  br i1 %cmp9130, label %for.body12, label %for.cond.cleanup11

for.cond.cleanup:                                 ; preds = %for.cond.cleanup35, %entry.for.cond.cleanup_crit_edge
  %mul74.pre-phi = phi i32 [ %.pre, %entry.for.cond.cleanup_crit_edge ], [ %mul23, %for.cond.cleanup35 ]
  %total2.0.lcssa = phi <16 x float> [ zeroinitializer, %entry.for.cond.cleanup_crit_edge ], [ %add65, %for.cond.cleanup35 ]
  %total3.0.lcssa = phi <16 x float> [ zeroinitializer, %entry.for.cond.cleanup_crit_edge ], [ %add66, %for.cond.cleanup35 ]
  %total1.0.lcssa = phi <16 x float> [ zeroinitializer, %entry.for.cond.cleanup_crit_edge ], [ %add64, %for.cond.cleanup35 ]
  %total0.0.lcssa = phi <16 x float> [ zeroinitializer, %entry.for.cond.cleanup_crit_edge ], [ %add63, %for.cond.cleanup35 ]
  %conv = trunc i64 %call4 to i32
  %mul70 = shl i32 %0, 6
  %mul71 = shl i32 %conv6, 2
  %add72 = add i32 %mul71, %mul70
  %mul73 = mul i32 %add72, %div129
  %add75 = add i32 %mul74.pre-phi, %conv
  %add76 = add i32 %add75, %mul73
  %idx.ext77 = zext i32 %add76 to i64
  %add.ptr78 = getelementptr inbounds <16 x float>, ptr %c, i64 %idx.ext77
  store <16 x float> %total0.0.lcssa, ptr %add.ptr78, align 64, !tbaa !22
  %idxprom80 = zext i32 %div129 to i64
  %arrayidx81 = getelementptr inbounds <16 x float>, ptr %add.ptr78, i64 %idxprom80
  store <16 x float> %total1.0.lcssa, ptr %arrayidx81, align 64, !tbaa !22
  %mul82 = shl nuw nsw i32 %div129, 1
  %idxprom83 = zext i32 %mul82 to i64
  %arrayidx84 = getelementptr inbounds <16 x float>, ptr %add.ptr78, i64 %idxprom83
  store <16 x float> %total2.0.lcssa, ptr %arrayidx84, align 64, !tbaa !22
  %mul85 = mul nuw nsw i32 %div129, 3
  %idxprom86 = zext i32 %mul85 to i64
  %arrayidx87 = getelementptr inbounds <16 x float>, ptr %add.ptr78, i64 %idxprom86
  store <16 x float> %total3.0.lcssa, ptr %arrayidx87, align 64, !tbaa !22
  ret void

for.cond.cleanup11:                               ; preds = %for.body12, %for.cond8.preheader
  tail call void @_Z7barrierj(i32 noundef 1) #9
  br label %for.body36

for.body12:                                       ; preds = %for.body12, %for.cond8.preheader
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body12 ], [ %2, %for.cond8.preheader ]
  %indvars150 = trunc i64 %indvars.iv to i32
  %add13 = add i32 %top.0140, %indvars150
  %mul14 = mul i32 %add13, %div129
  %idx.ext = zext i32 %mul14 to i64
  %add.ptr16 = getelementptr inbounds <16 x float>, ptr %add.ptr157, i64 %idx.ext
  %arrayidx18 = getelementptr inbounds <16 x float>, ptr %add.ptr16, i64 %idxprom
  %3 = load <16 x float>, ptr %arrayidx18, align 64, !tbaa !22
  %mul19 = shl i64 %indvars.iv, 2
  %add20 = add i64 %mul19, %call4
  %idxprom21 = and i64 %add20, 4294967295
  %arrayidx22 = getelementptr inbounds [128 x <16 x float>], ptr @gram.left, i64 0, i64 %idxprom21
  store <16 x float> %3, ptr %arrayidx22, align 64, !tbaa !22
  %arrayidx25 = getelementptr inbounds <16 x float>, ptr %add.ptr16, i64 %idxprom24
  %4 = load <16 x float>, ptr %arrayidx25, align 64, !tbaa !22
  %arrayidx29 = getelementptr inbounds [128 x <16 x float>], ptr @gram.right, i64 0, i64 %idxprom21
  store <16 x float> %4, ptr %arrayidx29, align 64, !tbaa !22
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 16
  %cmp9 = icmp ult i64 %indvars.iv, 16
  br i1 %cmp9, label %for.body12, label %for.cond.cleanup11, !llvm.loop !23

for.cond.cleanup35:                               ; preds = %for.body36
  %add63 = fadd <16 x float> %total0.0142, %9
  %add64 = fadd <16 x float> %total1.0141, %11
  %add65 = fadd <16 x float> %total2.0138, %13
  %add66 = fadd <16 x float> %total3.0139, %15
  tail call void @_Z7barrierj(i32 noundef 1) #9
  %add68 = add i32 %top.0140, 32
  %cmp = icmp ult i32 %add68, %height
  br i1 %cmp, label %for.cond8.preheader, label %for.cond.cleanup, !llvm.loop !25

for.body36:                                       ; preds = %for.body36, %for.cond.cleanup11
  %indvars.iv151 = phi i64 [ 0, %for.cond.cleanup11 ], [ %indvars.iv.next152, %for.body36 ]
  %sum3.0135 = phi <16 x float> [ zeroinitializer, %for.cond.cleanup11 ], [ %15, %for.body36 ]
  %sum2.0134 = phi <16 x float> [ zeroinitializer, %for.cond.cleanup11 ], [ %13, %for.body36 ]
  %sum1.0133 = phi <16 x float> [ zeroinitializer, %for.cond.cleanup11 ], [ %11, %for.body36 ]
  %sum0.0132 = phi <16 x float> [ zeroinitializer, %for.cond.cleanup11 ], [ %9, %for.body36 ]
  %5 = shl nuw nsw i64 %indvars.iv151, 6
  %add.ptr42 = getelementptr inbounds float, ptr %add.ptr39156, i64 %5
  %6 = shl i64 %indvars.iv151, 2
  %add44 = add i64 %6, %call4
  %idxprom45 = and i64 %add44, 4294967295
  %arrayidx46 = getelementptr inbounds [128 x <16 x float>], ptr @gram.right, i64 0, i64 %idxprom45
  %7 = load <16 x float>, ptr %arrayidx46, align 64, !tbaa !22
  %8 = load float, ptr %add.ptr42, align 16, !tbaa !11
  %splat.splatinsert = insertelement <16 x float> poison, float %8, i64 0
  %splat.splat = shufflevector <16 x float> %splat.splatinsert, <16 x float> poison, <16 x i32> zeroinitializer
  %9 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat, <16 x float> %7, <16 x float> %sum0.0132)
  %arrayidx49 = getelementptr inbounds float, ptr %add.ptr42, i64 1
  %10 = load float, ptr %arrayidx49, align 4, !tbaa !11
  %splat.splatinsert50 = insertelement <16 x float> poison, float %10, i64 0
  %splat.splat51 = shufflevector <16 x float> %splat.splatinsert50, <16 x float> poison, <16 x i32> zeroinitializer
  %11 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51, <16 x float> %7, <16 x float> %sum1.0133)
  %arrayidx53 = getelementptr inbounds float, ptr %add.ptr42, i64 2
  %12 = load float, ptr %arrayidx53, align 8, !tbaa !11
  %splat.splatinsert54 = insertelement <16 x float> poison, float %12, i64 0
  %splat.splat55 = shufflevector <16 x float> %splat.splatinsert54, <16 x float> poison, <16 x i32> zeroinitializer
  %13 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55, <16 x float> %7, <16 x float> %sum2.0134)
  %arrayidx57 = getelementptr inbounds float, ptr %add.ptr42, i64 3
  %14 = load float, ptr %arrayidx57, align 4, !tbaa !11
  %splat.splatinsert58 = insertelement <16 x float> poison, float %14, i64 0
  %splat.splat59 = shufflevector <16 x float> %splat.splatinsert58, <16 x float> poison, <16 x i32> zeroinitializer
  %15 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59, <16 x float> %7, <16 x float> %sum3.0135)
  %indvars.iv.next152 = add nuw nsw i64 %indvars.iv151, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next152, 32
  br i1 %exitcond.not, label %for.cond.cleanup35, label %for.body36, !llvm.loop !26
}
